import { expect, test } from "vitest";
import { button, select, text } from "../../src/render/parts.ts";

test("the builders refuse what Discord would", () => {
  expect(button("x".repeat(80), "id")).toMatchObject({ custom_id: "id" });
  expect(() => button("x".repeat(200), "id")).toThrow(/one or more errors|length/i);
  expect(() => button("Fire", "x".repeat(101))).toThrow(/one or more errors|length/i);
  expect(() => text("x".repeat(4001))).toThrow(/one or more errors|length/i);
  expect(() => select("id", [{ label: "x".repeat(200), value: "0" }])).toThrow(/one or more errors|length/i);
});
