import { groupFields } from './client';

/** `holder` is no member, but has a place. `former` was an organiser and is a member now. */
export const PEOPLE = [
  'visitor',
  'stranger',
  'applicant',
  'banned',
  'rival',
  'holder',
  'member',
  'former',
  'door',
  'organiser',
  'owner',
];

const from = (first: string) => PEOPLE.slice(PEOPLE.indexOf(first));
export const SIGNED_IN = from('stranger');
export const SEERS = from('holder');
export const MEMBERS = from('member');
export const DOOR = from('door');
export const ORGANISERS = from('organiser');
const OWNER = ['owner'];

/** Who succeeds. Anyone else gets 401 as a visitor, 404 if they cannot see the group, and else 403. */
type Row = [route: string, allowed: string[], body?: object];

export const GROUP_ROUTES: Row[] = [
  ['GET /groups/{id}', PEOPLE],
  ['GET /groups/{id}/calendar.ics', PEOPLE],
  ['GET /series/{id}', PEOPLE],
  ['POST /groups/{id}/reports', PEOPLE, { reason: 'Spam' }],
  // The owner made the group.
  ['POST /bookings', SIGNED_IN.filter((who) => who !== 'banned' && who !== 'owner'), {}],
  ['GET /groups/{id}/going', SEERS],
  ['GET /groups/{id}/messages', SIGNED_IN],
  ['POST /groups/{id}/messages', SIGNED_IN.filter((who) => who !== 'banned'), { text: 'Hello' }],
  // The holder wrote it.
  ['DELETE /groups/{id}/messages/{messageId}', ['holder', ...ORGANISERS]],
  ['POST /groups/{id}/messages/{messageId}/reports', SIGNED_IN, { reason: 'Rude' }],
  ['GET /groups/{id}/attendees', DOOR],
  ['GET /groups/{id}/attendees.csv', ORGANISERS],
  ['GET /groups/{id}/removed', ORGANISERS],
  ['GET /groups/{id}/later', ORGANISERS],
  ['PATCH /groups/{id}', ORGANISERS, { groupName: 'Renamed' }],
  ['PATCH /groups/{id}', ORGANISERS, { visibility: 'link' }],
  ['PATCH /groups/{id}?scope=later', ORGANISERS, { groupName: 'Renamed' }],
  ['POST /groups/{id}/call-off', ORGANISERS, { reason: 'Rain' }],
  ['POST /groups/{id}/call-off?scope=later', ORGANISERS, { reason: 'Rain' }],
  ['DELETE /groups/{id}', ORGANISERS],
  ['DELETE /groups/{id}?scope=later', ORGANISERS],
  ['DELETE /groups/{id}/attendees/{userId}', ORGANISERS],
  ['DELETE /groups/{id}/attendees/{userId}?scope=series', ORGANISERS],
  ['POST /groups/{id}/attendees/{userId}/admit', ORGANISERS],
  ['POST /groups/{id}/attendees/{userId}/decline', ORGANISERS],
  ['POST /groups/{id}/requests/admit', ORGANISERS, { userIds: ['x'] }],
  ['POST /groups/{id}/requests/decline', ORGANISERS, { userIds: ['x'] }],
  ['GET /groups/{id}/draw', ORGANISERS],
  ['POST /groups/{id}/draw', ORGANISERS],
  ['DELETE /groups/{id}/removed/{userId}', ORGANISERS],
  ['POST /groups/{id}/holds', ORGANISERS, { name: 'Walk-in' }],
  ['POST /groups/{id}/announcements', ORGANISERS, { text: 'Hello' }],
  ['POST /series/{id}/meetings', ORGANISERS, { count: 1 }],
  ['PATCH /series/{id}', ORGANISERS, { keepAhead: 3 }],
];

/** They name the holder's booking, which is nobody else's business whatever the group. */
export const BOOKING_ROUTES: Row[] = [
  ['PATCH /bookings/{id}', ['holder'], { guests: 1 }],
  ['POST /bookings/{id}/confirm', ['holder']],
  ['DELETE /bookings/{id}', ['holder']],
];

/** Who finds the group there when it is public, and who when it is not. */
export const LIST_ROUTES: [route: string, ifPublic: string[], otherwise: string[]][] = [
  ['GET /groups', PEOPLE, []],
  ['GET /groups?search=sketchers', PEOPLE, []],
  ['GET /groups/featured', PEOPLE, []],
  ['GET /categories/{category}', PEOPLE, []],
  ['GET /clubs/{id}/groups', PEOPLE, MEMBERS],
  ['GET /clubs/{id}/calendar.ics', PEOPLE, MEMBERS],
  ['GET /calendars/{token}/clubs/{id}/feed.ics', SIGNED_IN, MEMBERS],
  ['GET /calendars/{token}/feed.ics', ['holder', ...ORGANISERS], ['holder', ...ORGANISERS]],
  ['GET /myGroup', ORGANISERS, ORGANISERS],
  ['GET /myBookings', ['holder'], ['holder']],
  ['GET /me/export', ['holder'], ['holder']],
];

/** `{uid}` is the member, unless the route names someone else. */
export const CLUB_ROUTES: Row[] = [
  ['GET /clubs', PEOPLE],
  ['GET /clubs/{id}', PEOPLE],
  ['GET /clubs/{id}/invitation-links/{token}', PEOPLE],
  ['POST /clubs/{id}/reports', PEOPLE, { reason: 'Spam' }],
  ['GET /myClubs', SIGNED_IN],
  ['POST /clubs', SIGNED_IN, { name: 'Another' }],
  ['POST /clubs/{id}/members', SIGNED_IN.filter((who) => who !== 'banned')],
  ['GET /clubs/{id}/calendar', MEMBERS],
  ['POST /groups', ORGANISERS, groupFields({ clubId: 'chess-circle' })],
  ['PATCH /clubs/{id}', ORGANISERS, { name: 'Renamed' }],
  ['POST /clubs/{id}/announcements', ORGANISERS, { text: 'Hello' }],
  ['POST /clubs/{id}/imports', ORGANISERS, { dates: [groupFields({ key: 'one' })] }],
  ['GET /clubs/{id}/imports/latest', ORGANISERS],
  ['GET /clubs/{id}/members', ORGANISERS],
  ['GET /clubs/{id}/members.csv', ORGANISERS],
  ['GET /clubs/{id}/members/{uid}/attendance', ORGANISERS],
  ['POST /clubs/{id}/invitations', ORGANISERS, { text: 'jo@example.org', preview: true }],
  ['DELETE /clubs/{id}/invitations', ORGANISERS],
  ['POST /clubs/{id}/invitation-links', ORGANISERS, { role: 'member' }],
  ['POST /clubs/{id}/invitation-links', OWNER, { role: 'door' }],
  ['POST /clubs/{id}/invitation-links', OWNER, { role: 'organiser' }],
  ['PATCH /clubs/{id}/members/{uid}', ['member'], { news: false }],
  ['PATCH /clubs/{id}/members/{uid}', ORGANISERS, { role: 'banned' }],
  ['PATCH /clubs/{id}/members/{uid}', OWNER, { role: 'door' }],
  ['PATCH /clubs/{id}/members/{uid}', OWNER, { role: 'organiser' }],
  ['PATCH /clubs/{id}/members/{uid}', OWNER, { role: 'owner' }],
  ['PATCH /clubs/{id}/members/{applicant}', ORGANISERS, { role: 'member' }],
  ['PATCH /clubs/{id}/members/{door}', ['door', 'owner'], { role: 'member' }],
  ['DELETE /clubs/{id}/members/{uid}', ['member', ...ORGANISERS]],
  ['DELETE /clubs/{id}/members/{banned}', ORGANISERS],
  ['DELETE /clubs/{id}/members/{organiser}', ORGANISERS],
  ['DELETE /clubs/{id}/members/{door}', ['door', 'owner']],
  ['DELETE /clubs/{id}/announcements/{announcementId}', ORGANISERS],
  ['DELETE /clubs/{id}/invitation-links', OWNER],
  ['GET /clubs/{id}/export.zip', OWNER],
  ['DELETE /clubs/{id}', OWNER],
];
