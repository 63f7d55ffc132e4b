import type { MakeFeature } from "../feature";

export const crowd: MakeFeature = () => ({});
