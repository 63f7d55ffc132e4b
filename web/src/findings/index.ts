import type { MakeFeature } from "../feature";
import { drawFindings } from "./marks";
import { findingsPanel } from "./panel";

export const findings: MakeFeature = (app) => {
  findingsPanel(app);
  app.watch(["findings", "finding", "showFindings"], () => app.redraw());
  return {
    paint(pen, { findings, finding, showFindings }) {
      if (showFindings && findings && !(findings instanceof Error)) drawFindings(pen, findings, finding);
    },
  };
};
