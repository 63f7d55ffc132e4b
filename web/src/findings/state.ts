import { type Fields, flag, number } from "../field";

export interface FindingState {
  /** The number of the chosen finding, or 0. */
  finding: number;
  /** The number of its chosen instance. */
  instance: number;
  showFindings: boolean;
}

export const findingFields: Fields<FindingState> = {
  finding: number(0),
  instance: number(1),
  showFindings: { ...flag, initial: true },
};
