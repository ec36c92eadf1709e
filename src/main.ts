#!/usr/bin/env node
// This imports nothing until it has checked, since an older Node.js would crash on what it lacks.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) {
  await import("./host/cli.ts");
} else {
  console.error(
    `This is Node.js ${process.versions.node}, and the bot needs 20.19+ or 22.12+ (not 21). Get it from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
