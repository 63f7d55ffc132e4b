import type { App } from "../app";
import { element, make, setPressed } from "../dom";
import { makeButton } from "../panels/controls";
import { keyEntry } from "../panels/display";
import { button } from "../panels/widgets";
import { brief, plural, pointText } from "../text";
import type { Finding } from "./api";
import { type Choice, choiceOf, listOf } from "./choice";
import { colorsOf } from "./marks";
import type { Visits } from "./visits";

const countOf = ({ illustration: { instances, unlisted = 0 } }: Finding) => instances.length + unlisted;

function entry(finding: Finding, number: number, choose: () => void) {
  const count = countOf(finding);
  const extent = count === 0 ? ["whole map"] : count > 1 ? [plural(count, "place")] : [];
  const heading = make("small", "", [finding.rank, finding.code, ...extent].join(" · "));
  const text = make("span", "", finding.message);
  const opener = make("button", "finding", make("b", "", String(number)), heading, text);
  Object.assign(opener, { type: "button", onclick: choose });
  return { finding, text, opener, item: make("li", finding.rank, opener) };
}

/** What is said of the chosen instance, and the buttons that lead to the others. They stay, and so keep the focus. */
function details(app: App, visits: Visits) {
  const action = (text: string, title: string, onclick: () => void) =>
    Object.assign(makeButton(text, onclick), { title, ariaLabel: title });
  const position = Object.assign(make("output", ""), { id: "instance-number" });
  const previous = Object.assign(
    action("‹", "Previous place", () => visits.step(-1)),
    { id: "previous-instance" },
  );
  const next = Object.assign(
    action("›", "Next place", () => visits.step(1)),
    { id: "next-instance" },
  );
  const stepper = make("div", "stepper", previous, position, next);
  const text = Object.assign(make("p", ""), { id: "instance-text", ariaLive: "polite" });
  const key = Object.assign(make("ul", "key"), { id: "instance-key" });
  const pin = action("Close up", "Close up", () => visits.framePin());
  const all = action("All places", "All places", () => visits.frameAll());
  const close = action("Done", "Done", () => app.set({ finding: 0, instance: 1 }));
  const box = make("div", "details", stepper, text, key, make("div", "actions", pin, all, close));

  const show = ({ finding, instance }: Choice) => {
    const { instances, unlisted } = finding.illustration;
    stepper.hidden = all.hidden = instances.length < 2;
    pin.hidden = !instance;
    key.replaceChildren();
    text.textContent = "This is about the map as a whole.";
    if (!instance) return;
    position.value = `${instances.indexOf(instance) + 1} of ${instances.length}`;
    text.replaceChildren(instance.message ?? "", make("small", "", `at ${pointText(instance.position)}`));
    if (unlisted) text.append(make("small", "", `${brief(unlisted)} more are not listed`));
    for (const [label, color] of colorsOf(instance)) {
      const partial = instance.shapes.some((shape) => shape.label === label && shape.partial);
      key.append(keyEntry({ color, label: partial ? `${label} (too large to draw whole)` : label }));
    }
  };
  return { box, show };
}

/** Returns a function that says that a chosen finding is gone. */
export function findingsPanel(app: App, visits: Visits): (choice: Choice) => void {
  const status = element("findings-status");
  const chosen = details(app, visits);
  let entries: ReturnType<typeof entry>[] = [];
  app.watch(["findings", "open"], (values) => {
    const { findings, open } = values;
    const list = listOf(values);
    entries = list?.map((finding, i) => entry(finding, i + 1, () => visits.choose(i + 1))) ?? [];
    element("findings").replaceChildren(...entries.map(({ item }) => item));
    element("finding-count").textContent = list ? String(list.length) : "";
    status.textContent = open && !findings ? "Checking…" : "";
    if (findings instanceof Error) status.textContent = `Not checked: ${findings.message}`;
    if (list?.length === 0) status.textContent = "The checks found nothing.";
  });
  app.watch(["findings", "open", "finding", "instance"], (values) => {
    const choice = choiceOf(values);
    for (const { finding, text, opener } of entries) {
      setPressed(opener, finding === choice?.finding);
      text.textContent = finding === choice?.finding ? finding.illustration.summary : finding.message;
    }
    const item = entries[values.finding - 1]?.item;
    if (!choice || !item) return chosen.box.remove();
    status.textContent = "";
    chosen.show(choice);
    if (chosen.box.parentElement === item) return;
    item.append(chosen.box);
    item.scrollIntoView({ block: "nearest" });
  });
  const toggle = button("toggle-findings", () => app.set({ showFindings: !app.values.showFindings }));
  app.watch(["showFindings"], ({ showFindings }) => {
    element("report").hidden = !showFindings;
    setPressed(toggle, showFindings);
  });
  return ({ finding }) => {
    status.textContent = `The ${finding.code} that you had chosen is gone. ${status.textContent}`;
  };
}
