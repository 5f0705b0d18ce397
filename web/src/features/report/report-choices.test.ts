import { expect, test } from 'vitest';
import { pictureUrl } from '@domain/pictures/picture-address';
import { reportChoices } from './report-choices';

const SITE = 'https://pastime.example';
const [COVER, FACE] = ['a'.repeat(32), 'b'.repeat(32)];
const uploaded = (id: string, site = SITE) => pictureUrl(site, id, 'large');

test('a group offers itself, its picture and the face of whoever runs it', () => {
  const group = { id: 'g', clubId: null, imageUrl: uploaded(COVER), userPhoto: uploaded(FACE) };
  expect(reportChoices({ kind: 'group', group }, SITE)).toEqual([
    { part: 'group', target: { kind: 'group', id: 'g' } },
    { part: 'picture', target: { kind: 'picture', id: COVER } },
    { part: 'organiserPhoto', target: { kind: 'picture', id: FACE } },
  ]);
  const ofClub = reportChoices({ kind: 'group', group: { ...group, clubId: 'c' } }, SITE);
  expect(ofClub.at(-1)?.part).toBe('clubPicture');
});

test('a message offers its author’s photo', () => {
  const message = { id: 'm', userPhoto: uploaded(FACE) };
  expect(reportChoices({ kind: 'message', groupId: 'g', message }, SITE)).toEqual([
    { part: 'message', target: { kind: 'message', groupId: 'g', id: 'm' } },
    { part: 'authorPhoto', target: { kind: 'picture', id: FACE } },
  ]);
});

test.each(['', `${SITE}/art/logo.png`, uploaded(COVER, 'https://other.example')])(
  'a picture that was not uploaded here is not offered: "%s"',
  (imageUrl) => {
    expect(reportChoices({ kind: 'club', club: { id: 'c', imageUrl } }, SITE)).toEqual([
      { part: 'club', target: { kind: 'club', id: 'c' } },
    ]);
  },
);
