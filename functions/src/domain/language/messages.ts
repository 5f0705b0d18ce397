import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { en } from '../../locales/en/index';

// Read from the English text, so that a wrong id or a missing value is a type error.

type English = typeof en;

type Ids<Node, Text> = {
  [Key in keyof Node & string]: Node[Key] extends string
    ? Node[Key] extends Text
      ? Key
      : never
    : `${Key}.${Ids<Node[Key], Text>}`;
}[keyof Node & string];

/** Such as `bookings.cancel.title`. */
export type MessageId = Ids<English, string>;

/** The id of a message that takes no values. */
export type PlainMessageId = Exclude<MessageId, Ids<English, `${string}{${string}`>>;

type TextOf<
  Id,
  Node = English,
> = Id extends `${infer Key extends keyof Node & string}.${infer Rest}`
  ? TextOf<Rest, Node[Key]>
  : Node[Id & keyof Node];

type ValuesOf<Id, Value> = GetICUArgs<
  TextOf<Id> & string,
  { ICUArgument: Value; ICUNumberArgument: number }
>;

/** For one of several ids, the values that any of them needs. */
type AllValues<Id, Value> = (
  Id extends unknown ? (values: ValuesOf<Id, Value>) => void : never
) extends (values: infer All) => void
  ? All
  : never;

/** What follows the id in a call: its values, if it has any. */
export type MessageValues<Id, Value = string | number> = [Id] extends [PlainMessageId]
  ? []
  : [values: AllValues<Id, Value>];

export type Translate = <Id extends MessageId>(id: Id, ...values: MessageValues<Id>) => string;

type Reworded<Node> = {
  readonly [Key in keyof Node]: Node[Key] extends string ? string : Reworded<Node[Key]>;
};

/** The messages of one language: every id that English has. */
export type Catalog = Reworded<English>;
