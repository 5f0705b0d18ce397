import { expect, test } from 'vitest';
import { partsNamedIn } from './split-catalog';

test.for([
  ["t('bookings.line.join') + t('bookings.cancel.title')", ['bookings']],
  ['t(`noticeText.${kind}`), phrase("refusals.busy")', ['noticeText', 'refusals']],
  ['<StopMail words="mail.cancel" />', ['mail']],
  ['keysOf(en.privacy.sections)', ['privacy']],
  ["saveFile('group.ics', group.status), 'verbatim.x', 'constructor.name'", []],
] as const)('%s brings %j', ([code, parts]) => {
  expect(partsNamedIn(code)).toEqual(parts);
});
