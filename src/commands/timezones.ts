const MAX_SUGGESTIONS = 25;

const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];
const AREAS = [...new Set(ZONES.filter((zone) => zone.includes("/")).map((zone) => zone.split("/")[0]))];

/** Without accents, case or the difference between a space and an underscore. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replaceAll(/\p{M}|\p{Cf}/gu, "")
    .trim()
    .replaceAll(/\s+/g, "_")
    .toLowerCase();
}

function canonical(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A zone's name, its city, or whole hours from UTC. An abbreviation such as IST or CST could mean several. */
export function parseTimezone(typed: string): string | undefined {
  const name = plain(typed);
  const [offset, sign, hours = "0"] =
    /^(?:utc|gmt|(?=[+−-]))(?:_?([+−-])_?0?(\d\d?)(?::?00)?)?$/.exec(name) ?? [];
  if (offset !== undefined)
    return hours === "0" ? "UTC" : canonical(`Etc/GMT${sign === "+" ? "-" : "+"}${hours}`);
  if (name.includes("/")) return canonical(name);
  // A city may go by a newer name than the list has, as Kyiv and Kolkata do.
  const listed = ZONES.filter((zone) => plain(zone).endsWith(`/${name}`));
  const cities = new Set(
    listed.length > 0 ? listed : AREAS.flatMap((area) => canonical(`${area}/${name}`) ?? []),
  );
  return cities.size === 1 ? [...cities][0] : undefined;
}

export function suggestTimezones(typed: string): string[] {
  const matches = ZONES.filter((zone) => plain(zone).includes(plain(typed)));
  return (matches.length > 0 ? matches : [parseTimezone(typed) ?? []].flat()).slice(0, MAX_SUGGESTIONS);
}
