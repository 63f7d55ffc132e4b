import { type Fields, number } from "../field";

export interface CrowdState {
  agents: number;
}

export const crowdFields: Fields<CrowdState> = { agents: number(50) };
