import type { MakeFeature } from "../feature";

export const warcraft: MakeFeature = () => ({});
