import "./style.css";
import type { Feature, MakeFeature } from "../feature";
import { Buildings } from "./buildings";
import { checkpointHandles, checkpointsOf, checkpointTool, paintCheckpoints } from "./checkpoints";
import { mazePanel } from "./mazepanel";
import { Reviewer } from "./review";
import { HeatMap } from "./spots";

/** What only a Warcraft III map has: its review, and mazes of buildings. */
export const warcraft: MakeFeature = (app) => {
  const [buildings, heat, reviewer] = [new Buildings(app), new HeatMap(app), new Reviewer(app)];
  const feature: Feature = {
    tools: [buildings.tool, checkpointTool(app)],
    handles: () => [...checkpointHandles(app), ...buildings.handles(), ...reviewer.handles()],
    changes: (values) => ({ place: buildings.standing(values) }),
    route: (values) => (checkpointsOf(values).length > 0 ? { via: values.via } : {}),
    paint(pen) {
      heat.paint(pen);
      buildings.paint(pen);
      reviewer.paint(pen);
    },
    label(pen, values) {
      reviewer.label(pen);
      paintCheckpoints(pen, values);
    },
  };
  const changed = () => {
    app.redraw();
    showMaze();
  };
  buildings.follow(changed); // first, since all other requests depend on which can stand
  const showMaze = mazePanel(app, feature, buildings, heat);
  heat.follow(changed);
  reviewer.follow();
  app.watch(["via"], () => app.redraw());
  return feature;
};
