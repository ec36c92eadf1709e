import type { Channel, User } from "./simulator/model.ts";
import type { Simulator } from "./simulator/simulator.ts";

/** The part of the simulator that the page shows. */
export interface Scene {
  readonly discord: Simulator;
  readonly channel: Channel;
  readonly people: readonly User[];
}
