import { expect, test } from "vitest";
import { parseArguments } from "../../src/host/arguments.ts";

const parse = (line: string) => parseArguments(line.split(" ").filter(Boolean));

test.each([
  ["", { name: "run" }],
  ["playground --port 4100", { name: "playground", port: 4100 }],
  ["backup today.sqlite", { name: "backup", file: "today.sqlite" }],
  ["copy sqlite://a sqlite://b", { name: "copy", from: "sqlite://a", to: "sqlite://b" }],
  ["backup --help", { name: "help" }],
  ["-v", { name: "version" }],
])("'%s' is %j", (line, command) => {
  expect(parse(line)).toEqual(command);
});

test.each([
  ["bakup today.sqlite", "The commands are"],
  ["backup", "the FILE to write"],
  ["backup my games.sqlite", "one argument"],
  ["copy sqlite://a", "FROM_URL and TO_URL"],
  ["playground 4100", "takes no arguments"],
  ["playground --port", "--port must be a whole number"],
  ["--token=abc", "There is no option --token."],
])("'%s' is refused: %s", (line, message) => {
  expect(() => parse(line)).toThrow(message);
});
