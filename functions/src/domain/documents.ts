/** Where each document lives. firestore.rules says who may read it. */
export const DOCUMENTS = {
  group: (groupId: string): string => `groups/${groupId}`,
  access: (groupId: string): string => `groups/${groupId}/private/access`,
  line: (groupId: string): string => `groups/${groupId}/waitlist/line`,
  booking: (groupId: string, uid: string): string => `groups/${groupId}/bookings/${uid}`,
  searchEntry: (groupId: string): string => `search/${groupId}`,
  user: (uid: string): string => `users/${uid}`,
  preferences: (uid: string): string => `users/${uid}/settings/preferences`,
  notice: (uid: string, noticeId: string): string => `users/${uid}/notices/${noticeId}`,
  request: (uid: string, keyHash: string): string => `users/${uid}/requests/${keyHash}`,
  job: (jobId: string): string => `jobs/${jobId}`,
  contactMessage: (messageId: string): string => `contactMessages/${messageId}`,
} as const;
