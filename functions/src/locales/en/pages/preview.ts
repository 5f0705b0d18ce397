/** What a chat or a search engine shows of a link. */
export const preview = {
  site: 'Form, find and book hobby groups that meet at a set time, in person or online.',
  discover: 'Hobby groups with a date still to come, by place, day and interest.',
  next: 'Next: {when}',
  online: 'Online',
  calledOff: 'Called off',
} as const;
