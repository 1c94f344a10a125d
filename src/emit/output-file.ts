export interface OutputFile {
  /** From the output folder, with `/`. */
  readonly path: string;
  readonly text: string;
  /** It is for the user to edit: written only where it is missing, and never listed in `suite.json`. */
  readonly starter?: boolean;
}
