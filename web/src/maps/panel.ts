import "./style.css";
import type { App, OpenMap } from "../app";
import { element, find, make } from "../dom";
import type { Scene } from "../scene";
import { formatState } from "../state";
import { brief, plural } from "../text";
import { groundKeys, listMaps, type MapList, servedName } from "./api";
import { takeFiles } from "./drop";
import { Follower } from "./follower";
import { groundPanel } from "./ground";

const pollMilliseconds = 1000;

function facts(scene: Scene): string {
  const size =
    scene.kind === "grid"
      ? [`${brief(scene.width)} × ${brief(scene.height)} cells`]
      : [plural(scene.triangles, "triangle"), plural(scene.piece_count, "piece")];
  return [scene.title, ...size].filter(Boolean).join("  ·  ");
}

function show(open: OpenMap | null) {
  const scene = open?.scene;
  const offered = [
    scene?.kind,
    scene?.kind === "grid" && scene.warcraft && "warcraft",
    scene?.kind === "mesh" && scene.kinds.length > 0 && "detour",
  ];
  for (const control of document.querySelectorAll<HTMLElement>("[data-needs]")) {
    control.hidden = !offered.includes(control.dataset.needs);
  }
  for (const section of document.querySelectorAll<HTMLElement>("#controls > :not(#ground-section)")) {
    section.inert = !open;
  }
  element("facts").textContent = scene ? facts(scene) : "";
  element("notes").replaceChildren(...(scene?.notes ?? []).map((note) => make("li", "", note)));
  element("notes-section").hidden = !scene?.notes.length;
}

/** The choice of map, and what is known about the open one. */
export function mapsPanel(app: App, list: MapList) {
  const select = find("map", HTMLSelectElement);
  const offer = (names: readonly string[]) => {
    const { map } = app.values;
    const all = names.includes(map) ? names : [map, ...names];
    const same = all.length === select.length && all.every((name, i) => name === select.options[i]?.value);
    if (!same) select.replaceChildren(...all.map((name) => new Option(name, name)));
    if (select.value !== map && (!same || document.activeElement !== select)) select.value = map;
  };
  const choose = (map: string) => {
    history.replaceState(null, "", formatState(app.values)); // so that Back returns to this map as it is now
    history.pushState(null, "");
    app.switchTo(map);
  };
  offer(list.names);
  select.onchange = () => choose(select.value);
  app.watch(["open"], ({ open }) => show(open));
  groundPanel(app);

  let follower = new Follower(app);
  let wanted = { map: app.values.map, name: "" };
  app.watch(["map", ...groundKeys], (values) => {
    const before = wanted;
    wanted = { map: values.map, name: servedName(values) };
    if (wanted.map !== before.map) {
      follower.stop();
      follower = new Follower(app);
    }
    select.value = values.map;
    document.title = `${values.map} – walkmap`;
    if (wanted.name !== before.name) follower.load();
  });

  takeFiles(list, async (names) => {
    offer((await listMaps()).names);
    const { map, open } = app.values;
    // An address may come from someone who has the same file on disk.
    const namesake = !open && names.find((name) => name === `dropped: ${map}`);
    if (names.includes(map))
      follower.load(); // a new version, which keeps the route and the view
    else if (namesake) app.set({ map: namesake });
    else if (names[0]) choose(names[0]);
  });

  const poll = async () => {
    if (!document.hidden) {
      const now = await listMaps().catch(() => null); // the follower reports a lost server
      if (now) offer(now.names);
      follower.check();
    }
    setTimeout(poll, pollMilliseconds);
  };
  setTimeout(poll, pollMilliseconds);
}
