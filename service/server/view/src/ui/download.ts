const KEEP_URL_MS = 60_000;

/** Saves a file that is named after a session, whose id can be any text. */
export function download(content: Blob, sessionId: string, suffix: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = sessionId.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 80) + suffix;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
