import { rawTimeZones, timeZonesNames } from "@vvo/tzdb";

/** The name that `Intl` files a zone under, if it knows it. That may be an old one, such as Asia/Calcutta. */
export function intlName(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Europe/Kyiv for Europe/Kiev. */
export function currentName(zone: string): string {
  if (timeZonesNames.includes(zone)) return zone;
  const kin = rawTimeZones.find(({ group }) => group.includes(zone))?.group ?? [];
  return kin.find((name) => timeZonesNames.includes(name) && intlName(name) === intlName(zone)) ?? zone;
}

/** As people write it. The sign of an `Etc/GMT` zone is the opposite of theirs. */
export function zoneLabel(zone: string): string {
  return currentName(zone).replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC−").replaceAll("_", " ");
}
