export interface OutputFile {
  /** From the output folder, with `/`. */
  readonly path: string;
  readonly text: string;
  /** The content of a file that is not text. Its `text` is then empty. */
  readonly bytes?: Uint8Array;
  /** It is for the user to edit: written only where it is missing, and never listed in `suite.json`. */
  readonly starter?: boolean;
}

/** Hears of a file that is left out, and why. */
export type OnOmitted = (path: string, reason: string) => void;
