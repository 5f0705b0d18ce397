import { clubNotice } from './club-notices';
import { embed } from './embed';
import { calendarFile, clubExport, csv } from './files';
import { imports } from './imports';
import { fields, input } from './input';
import { invitationMail } from './invitation-mail';
import { mail } from './mail';
import { mailLinks } from './mail-links';
import { minimumMissed } from './minimum-missed';
import { noticeText } from './notices';
import { operatorNotice } from './operator-notices';
import { pages } from './pages/index';
import { refusals } from './refusals';
import { stored } from './stored';
import { time } from './time';

/** All that people read, as ICU messages. docs/languages.md says how to reword one. */
export const en = {
  ...pages,
  time,
  fields,
  input,
  refusals,
  noticeText,
  clubNotice,
  operatorNotice,
  mail,
  mailLinks,
  invitationMail,
  imports,
  embed,
  calendarFile,
  csv,
  clubExport,
  stored,
  minimumMissed,
  /** For text that is worded already, or must not be: a reply of the API, a parameter's name. */
  verbatim: '{text}',
} as const;
