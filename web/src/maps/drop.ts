// Opens files that are dropped on the page or picked.
import { element, find, showError } from "../dom";
import { button } from "../panels/widgets";
import { brief, plural } from "../text";
import { type MapList, sendFiles } from "./api";
import { hideProgress, showProgress } from "./progress";

/** Files by their paths, within the server's limits. A browser would not show its refusal of a large upload. */
class Bundle {
  readonly files = new Map<string, File>();
  private bytes = 0;

  constructor(private readonly limits: MapList) {}

  add(path: string, file: File) {
    const { max_drop_bytes, max_drop_files } = this.limits;
    this.files.set(path, file);
    this.bytes += file.size + 3 * (path.length + file.name.length) + 200; // with the part's header
    if (this.bytes <= max_drop_bytes && this.files.size <= max_drop_files) return;
    const limit = `${brief(max_drop_bytes / 2 ** 20)} MB in ${plural(max_drop_files, "file")}`;
    throw new Error(`The page takes up to ${limit}. For more, name the map to walkmap view.`);
  }

  async addEntry(entry: FileSystemEntry) {
    if (entry.isFile) {
      const file = await new Promise<File>((take, fail) => (entry as FileSystemFileEntry).file(take, fail));
      return this.add(entry.fullPath.slice(1), file);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((take, fail) => reader.readEntries(take, fail));
      if (some.length === 0) return;
      for (const inner of some) if (!inner.name.startsWith(".")) await this.addEntry(inner);
    }
  }
}

/** Calls opened with the names of the maps among the files. */
export function takeFiles(limits: MapList, opened: (names: string[]) => Promise<void>) {
  const open = async (items: readonly (File | FileSystemEntry)[]) => {
    if (items.length === 0) return;
    showProgress("Reading the files");
    try {
      const bundle = new Bundle(limits);
      for (const item of items) {
        if (item instanceof File) bundle.add(item.webkitRelativePath || item.name, item);
        else await bundle.addEntry(item);
      }
      await opened(await sendFiles(bundle.files));
    } catch (error) {
      hideProgress();
      showError(error);
    }
  };

  for (const kind of ["files", "folder"]) {
    const picker = find(`pick-${kind}`, HTMLInputElement);
    button(`open-${kind}`, () => picker.click());
    picker.onchange = () => {
      open([...(picker.files ?? [])]);
      picker.value = ""; // so that the same file can be picked again
    };
  }

  const target = element("drop");
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const welcome = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    target.hidden = false;
  };
  addEventListener("dragenter", welcome);
  addEventListener("dragover", welcome);
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) target.hidden = true;
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    target.hidden = true;
    open([...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}
