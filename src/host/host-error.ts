/** Something that the host must put right. Its message is all that they are shown. */
export class HostError extends Error {
  override readonly name = "HostError";
}
