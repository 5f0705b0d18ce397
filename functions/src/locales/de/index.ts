import { stored } from '../en/stored';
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
import { time } from './time';

/** Written by a language model, and not yet checked by a native speaker. */
export const de = {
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
  verbatim: '{text}',
} as const;
