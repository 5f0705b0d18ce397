/**
 * Text that is stored once for all who will read it, so every language shares it.
 * Rewording changes only what is stored later.
 */
export const stored = {
  unnamedMember: 'Member',
  formerMember: 'Former member',
  untitledGroup: 'Untitled',
  report: 'A report of the group "{name}" (id {id}, owner {ownerId})\n{url}\n\n{reason}',
  clubReport: 'A report of the club "{name}" (id {id})\n{url}\n\n{reason}',
  pictureReport: 'A report of a picture\n{url}\n\n{reason}',
  messageReport: 'A report of a message in the group "{name}"\n{url}\n\nThe reason:\n{reason}',
  reportedMessage: 'The message {groupId}/{id}, by {authorId}:',
  reportByVisitor: 'a visitor',
  reportByFormerMember: 'a former member',
} as const;
