import { expect, test } from "vitest";
import { Queues } from "../../src/app/core/queues.ts";
import { gate } from "../support/trials.ts";

test("jobs with one key take turns, and other keys do not wait", async () => {
  const queues = new Queues();
  const done: string[] = [];
  const { pass, open } = gate();
  const jobs = [
    queues.run("a", () => pass().then(() => done.push("slow"))),
    queues.run("a", async () => done.push("next")),
  ];
  await queues.run("b", async () => done.push("other"));
  open();
  await Promise.all(jobs);
  expect(done).toEqual(["other", "slow", "next"]);
});

test("a job's failure is its caller's alone", async () => {
  const queues = new Queues();
  const failing = queues.run("a", () => Promise.reject(new Error("Broken")));
  const next = queues.run("a", async () => "fine");
  await expect(failing).rejects.toThrow("Broken");
  expect(await next).toBe("fine");
});

test("a job that comes after the first has left still waits for the second", async () => {
  const queues = new Queues();
  const done: string[] = [];
  const { pass, reached, open } = gate();
  void queues.run("a", async () => done.push("first"));
  void queues.run("a", () => pass().then(() => done.push("second")));
  await reached;
  const third = queues.run("a", async () => done.push("third"));
  open();
  await third;
  expect(done).toEqual(["first", "second", "third"]);
});
