/** Resolves when the process is told to stop. Ask before saying that it is ready, or a quick signal kills it outright. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
}
