import type { Group } from '../groups/group';
import type { Language } from '../language/language';
import { quote, type NoticeWords } from '../notices/notice-line';
import { isPrivate, type Message } from './message';

const QUOTED = 10;

/** The words of a mail that passes on these messages, oldest first. */
export function messagesMail(
  { groupName: name, startsAt, timeZone, calledOff }: Group,
  messages: readonly [Message, ...Message[]],
  { t, format }: Language,
): NoticeWords {
  const [first] = messages;
  const count = messages.length;
  const quoted = (message: Message) => {
    const kind = message.replyTo ? 'reply' : 'first';
    const role = message.byOrganiser ? 'organiser' : 'member';
    const who = t(`mail.messages.who.${role}`, { person: message.userName });
    const lead = t(`mail.messages.${isPrivate(message) ? 'private' : 'public'}.${kind}`, { who });
    return quote(`${lead}\n${message.text}`, lead, message.text);
  };
  const when = format.moment(startsAt, timeZone);
  return {
    title:
      count === 1
        ? t(`mail.messages.title.${first.replyTo ? 'reply' : 'first'}`, { name })
        : t('mail.messages.title.several', { name, count }),
    lines: [
      t(calledOff ? 'mail.messages.aboutCalledOff' : 'mail.messages.about', { when }),
      ...messages.slice(0, QUOTED).map(quoted),
      ...(count > QUOTED ? [t('mail.messages.more', { count: count - QUOTED })] : []),
    ],
  };
}
