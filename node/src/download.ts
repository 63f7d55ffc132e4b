/** Compiles the engine from a URL. Unlike compileStreaming, it does not depend on the server's Content-Type. */
export async function download(url: string | URL): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  const bytes = await response.arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    const answer = `HTTP ${response.status}, ${response.headers.get("content-type")}`;
    throw new Error(`walkmap.wasm cannot be loaded from ${url} (${answer}); give init its URL: ${cause}`, { cause });
  }
}
