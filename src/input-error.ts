/** A fault in what the user supplied. Its message is one plain sentence, fit to show. */
export class InputError extends Error {}
