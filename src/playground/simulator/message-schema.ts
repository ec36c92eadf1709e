import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import { z } from "zod";
import { EMOJI } from "./markdown.ts";
import { distinct } from "./validation.ts";

const text = (max: number): z.ZodString => z.string().min(1).max(max);
const snowflake = z.string().regex(/^\d+$/);
const ONE_EMOJI = new RegExp(`^(?:${EMOJI}|\\p{Emoji}(?<![#*\\d]))$`, "u");

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => Boolean(id) || ONE_EMOJI.test(name ?? ""), "Invalid emoji");

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: text(100).nullish(),
    url: z
      .url({ protocol: /^(?:https?|discord)$/ })
      .max(512)
      .nullish(),
  })
  .refine((it) => Boolean(it.label?.trim() || it.emoji), "A button needs a label or an emoji")
  .refine(
    (it) => Boolean(it.url) === (it.style === ButtonStyle.Link.valueOf()) && !it.url !== !it.custom_id,
    "A link button needs a url, and any other a custom_id",
  );

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: text(100),
    placeholder: z.string().max(150).nullish(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    options: z
      .array(
        z.object({
          label: text(100),
          value: text(100),
          description: z.string().max(100).nullish(),
          emoji: emoji.nullish(),
          default: z.boolean().nullish(),
        }),
      )
      .min(1)
      .max(25),
  })
  .refine((it) => distinct(it.options.map((option) => option.value)), "Option values must differ")
  .refine(
    (it) => it.min_values <= it.max_values && it.max_values <= it.options.length,
    "min_values and max_values must fit the options",
  )
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, "Too many defaults");

const userSelect = z.object({
  type: z.literal(ComponentType.UserSelect),
  custom_id: text(100),
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
});

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion("type", [button, select, userSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    "A select needs a row to itself",
  );

const display = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000).regex(/\S/) });
const separator = z.object({ type: z.literal(ComponentType.Separator) });
const picture = z.object({
  media: z.object({
    url: z
      .string()
      .regex(
        /^attachment:\/\/[\w.-]+\.(?:png|jpe?g|webp|gif)$/,
        "Give attachment:// and a picture's plain filename",
      ),
  }),
  description: text(1024).nullish(),
});
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail) });
const gallery = z.object({
  type: z.literal(ComponentType.MediaGallery),
  items: z.array(picture).min(1).max(10),
});
const section = z.object({
  type: z.literal(ComponentType.Section),
  components: z.array(display).min(1).max(3),
  accessory: z.discriminatedUnion("type", [button, thumbnail]),
});
const container = z.object({
  type: z.literal(ComponentType.Container),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion("type", [row, display, section, separator, gallery])).min(1),
});

const embed = z.object({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  author: z.object({ name: text(256) }).nullish(),
  footer: z.object({ text: text(2048) }).nullish(),
  fields: z
    .array(z.object({ name: z.string().max(256), value: z.string().max(1024) }))
    .max(25)
    .nullish(),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).refine(distinct, "Ids must differ").nullish(),
    roles: z.array(snowflake).max(100).refine(distinct, "Ids must differ").nullish(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== "everyone" && it[kind]?.length),
    "parse excludes a list of the same kind",
  );

const attachmentsSchema = z
  .array(
    z.object({
      id: z.union([snowflake, z.int().min(0)]),
      filename: text(1024).nullish(),
      description: z.string().max(1024).nullish(),
    }),
  )
  .max(10)
  .nullish();

/** The limits on each part of a message. Pictures from the web, File components and selects of roles or channels are not simulated, so they fail. */
export const messageSchema = z.object({
  flags: z.int().nullish(),
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z
    .array(z.discriminatedUnion("type", [row, display, section, separator, gallery, container]))
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: attachmentsSchema,
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
});
