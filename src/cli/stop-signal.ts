/** Docker waits ten seconds before it kills. */
export const STOPS_WITHIN_MS = 8000;

/** As safe as a crash: what is committed and not yet posted goes out at the next start. */
function giveUp(): void {
  console.error(`Still busy after ${STOPS_WITHIN_MS / 1000} seconds, so stopping now. No saved command is lost.`);
  process.exit();
}

/**
 * Resolves when the process is told to stop, from when it has a limited time to do so. Ask before saying that it is
 * ready, or a quick signal kills it outright.
 */
export async function stopSignal(): Promise<void> {
  // The listeners stay, because under npm one Ctrl+C arrives twice: from the terminal, and passed on.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  setTimeout(giveUp, STOPS_WITHIN_MS).unref();
}
