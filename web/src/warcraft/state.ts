import { type Fields, flag } from "../field";

export interface WarcraftState {
  camps: boolean;
}

export const warcraftFields: Fields<WarcraftState> = { camps: flag };
