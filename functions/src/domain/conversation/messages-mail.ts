import type { Group } from '../groups/group';
import type { Language } from '../language/language';
import type { NoticeText } from '../notices/notice';
import { isPrivate, type Message } from './message';

const QUOTED = 10;

/** The words of a mail that passes on these messages, oldest first. */
export function messagesMail(
  { groupName: name, startsAt, timeZone, calledOff }: Group,
  messages: readonly [Message, ...Message[]],
  { t, format }: Language,
): NoticeText {
  const [first] = messages;
  const count = messages.length;
  const quote = (message: Message) => {
    const kind = message.replyTo ? 'reply' : 'first';
    const who = message.byOrganiser
      ? t('mail.messages.organiser', { person: message.userName })
      : message.userName;
    const { text } = message;
    return t(`mail.messages.${isPrivate(message) ? 'private' : 'public'}.${kind}`, { who, text });
  };
  const when = format.moment(startsAt, timeZone);
  return {
    title:
      count === 1
        ? t(`mail.messages.title.${first.replyTo ? 'reply' : 'first'}`, { name })
        : t('mail.messages.title.several', { name, count }),
    lines: [
      t(calledOff ? 'mail.messages.aboutCalledOff' : 'mail.messages.about', { when }),
      ...messages.slice(0, QUOTED).map(quote),
      ...(count > QUOTED ? [t('mail.messages.more', { count: count - QUOTED })] : []),
    ],
  };
}
