import { GifReader } from "omggif";

/** Reads a GIF with a library that has no part in writing one. */
export function readGif(bytes: Uint8Array) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const delays = Array.from({ length: reader.numFrames() }, (_, frame) => 10 * reader.frameInfo(frame).delay);
  return {
    width,
    height,
    delays,
    ms: delays.reduce((sum, delay) => sum + delay),
    isLooping: reader.loopCount() === 0,
    /** What a viewer sees at a frame, as RGBA. */
    pixelsAt(frame: number) {
      const pixels = new Uint8Array(4 * width * height);
      for (let each = 0; each <= frame; each++) reader.decodeAndBlitFrameRGBA(each, pixels);
      return pixels;
    },
  };
}
