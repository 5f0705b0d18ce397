/** Inviting a list of people by mail, and the pages on which they opt out. */
export const invitations = {
  title: 'Invite by e-mail',
  intro:
    'Each person gets one mail, and joins with one press. Nobody is a member until then. Invite only people who know the club.',
  label: 'Addresses',
  placeholder: 'Ann Lee <ann@example.org>, bob@example.org',
  hint: 'Paste them from a mail or a spreadsheet, with or without names.',
  file: {
    label: 'Choose a File',
    hint: 'Or drop it here: a CSV file from Meetup, Luma, your contacts or a spreadsheet. It replaces what is in the box.',
    unreadable: 'The file could not be read. Choose it again.',
    tooLarge:
      'A list can be at most {megabytes} MB. Keep only its names and addresses, or split it.',
  },
  check: 'Check the List',
  verify: {
    title: 'Verify your address first',
    text: 'Invitations go out in your name, so open the link that we mailed to {email}. Then come back here.',
  },

  preview: {
    found: '{count, plural, =0 {No address was found} one {# person found} other {# people found}}',
    notSent: 'Nothing has been sent yet.',
    none: 'If your old platform gives no addresses, share the club’s link there instead.',
    people: 'People found',
    skipped: '{count, number} left out',
    line: 'Line {line, number}',
    more: 'Show All {count, number}',
    fewer: 'Show Fewer',
    already:
      '{count, plural, one {# of them was} other {# of them were}} invited in the last {days} days, and will not be mailed twice. If a mail of ours is stuck, sending the list tries it again.',
    passedOver:
      'We pass over members, people who are banned, and anyone who has declined or wants no such mail. For their privacy, we do not say who.',
    firstOnes: 'Send those now. The same list, sent tomorrow, goes on with the rest.',
    tomorrow: 'Send it tomorrow.',
    send: 'Send {count, plural, one {# Invitation} other {# Invitations}}',
    sendFirst: 'Send the First {count, number}',
    retry: 'Retry Stuck Mail',
    edit: 'Edit the List',
  },
  sent: {
    title:
      '{count, plural, =0 {Any stuck mail is on its way} one {# invitation is on its way} other {# invitations are on their way}}',
    text: 'People appear among your members as they join. An invitation works for {days} days.',
    rest: '{count, plural, one {# address} other {# addresses}} did not fit today. Send the same list tomorrow: nobody is mailed twice.',
    again: 'Invite More People',
    back: 'Back to the List',
  },
  withdraw: {
    action: 'Withdraw Open Invitations',
    title: 'Withdraw all open invitations?',
    text: 'The links in all the invitations that this club has mailed stop working, and mail that has not gone stays unsent. Those who have joined stay members. You cannot invite these addresses again until {days} days after their invitation, but you can share the club’s link with them.',
    confirm: 'Withdraw All',
    done: 'Open invitations withdrawn',
    failed: 'The invitations could not be withdrawn',
  },

  skipped: {
    noAddress: '“{text}” has no e-mail address.',
    notAnAddress: '“{text}” is not an e-mail address, such as name@example.org.',
    notAscii: '“{text}” has an accent or another character that we cannot mail to.',
    split:
      '“{text}” may be one address with a slip in it. Mend it, or if a name comes first, write Name <address>.',
    inTitle: '{email} is in the list’s title. To invite it, give it its own line.',
    repeat: '{email} is on line {line, number} already, and is invited once.',
    further: '{email} is a further address of one person. To invite it too, give it its own line.',
    otherColumn: '{email} is not in the e-mail column. To invite it, move it there.',
  },
  refusals: {
    empty: 'Paste some addresses, or choose a file.',
    notUtf8:
      'This list is not UTF-8 text. In Excel, choose Save As and then “CSV UTF-8”. In Google Sheets or Numbers, download or export it as CSV.',
    tooLong:
      'A list can have {addresses, number} addresses and {lines, number} lines. Split it into parts.',
    overCap:
      'This list has {count, plural, one {# new address} other {# new addresses}}, and {left, plural, =0 {none} other {#}} of today’s {most, number} invitations {left, plural, one {is} other {are}} left.',
    neverFits:
      'This list has {count, number} new addresses, and at most {most, number} can be invited in a day. Split it, or send it with asManyAsFit.',
    flood: 'This address has had {most} invitations lately.',
    unverified: 'Verify your e-mail address to invite people. Your profile can send the link.',
    noMail: 'This site sends no mail. Share the club’s invitation link instead.',
    noSignIn: 'This address has an account, which an invitation can join but not sign in.',
    noAccount: 'This address has no verified account. Open the invitation again.',
  },

  privacy: 'What we keep',
  decline: {
    page: 'Decline Invitation',
    before: {
      title: 'Decline this invitation?',
      text: 'We erase your address, and this club cannot invite you again. Its organisers are not told. If you have joined already, you stay a member.',
    },
    after: {
      title: 'No more invitations from this club',
      text: 'If you have joined it already, you stay a member until you leave on its page. If not, you can still join there, or ask to.',
    },
    action: 'Decline Invitation',
    failed: 'The invitation could not be declined',
  },
  stop: {
    page: 'Stop Invitations',
    before: {
      title: 'Stop all invitations?',
      text: 'This invitation ends, and no club on this site can invite your address again. Any other mail that you get from us stays as it is.',
    },
    after: {
      title: 'No more invitations',
      text: 'No club can invite you by mail again. You can still join a club on its page.',
    },
    action: 'Stop All Invitations',
    failed: 'The invitations could not be stopped',
  },
} as const;
