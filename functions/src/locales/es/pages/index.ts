import { about } from './about';
import { account } from './account';
import { admin } from './admin';
import { agenda } from './agenda';
import { announcements } from './announcements';
import { approval } from './approval';
import { auth } from './auth';
import { bookings } from './bookings';
import { browse } from './browse';
import { byMail } from './by-mail';
import { calendar } from './calendar';
import { calendarImport } from './calendar-import';
import { cancelLink } from './cancel-link';
import { categories } from './categories';
import { checkIn } from './check-in';
import { city } from './city';
import { cityForm } from './city-form';
import { audienceForm, clubGroups, coOrganiser } from './club-groups';
import { clubManage } from './club-manage';
import { clubPage } from './club-page';
import { clubShare } from './club-share';
import { clubs } from './clubs';
import { conditions } from './conditions';
import { contact } from './contact';
import { conversation } from './conversation';
import { description } from './description';
import { discover } from './discover';
import { earlyBooking } from './early-booking';
import { failure } from './failure';
import { finish } from './finish';
import { form } from './form';
import { gettingIn } from './getting-in';
import { going, goingSetting, shown } from './going';
import { group } from './group';
import { groupPeople } from './group-people';
import { home } from './home';
import { invitations } from './invitations';
import { later } from './later';
import { layout } from './layout';
import { list } from './list';
import { manage } from './manage';
import { moreDates } from './more-dates';
import { moveIn } from './move-in';
import { myBookings } from './my-bookings';
import { nearYou } from './near-you';
import { notices } from './notices';
import { organise } from './organise';
import { overview } from './overview';
import { picture } from './picture';
import { preview } from './preview';
import { privacy } from './privacy';
import { languageSetting, profile } from './profile';
import { report, reportForm } from './report';
import { requests } from './requests';
import { series } from './series';
import { share } from './share';
import { stillComing } from './still-coming';
import { ticket } from './ticket';

export const pages = {
  about,
  account,
  admin,
  agenda,
  announcements,
  approval,
  audienceForm,
  auth,
  bookings,
  browse,
  byMail,
  calendar,
  calendarImport,
  cancelLink,
  categories,
  checkIn,
  city,
  cityForm,
  clubGroups,
  clubManage,
  clubPage,
  clubShare,
  clubs,
  conditions,
  contact,
  conversation,
  coOrganiser,
  description,
  discover,
  earlyBooking,
  failure,
  finish,
  form,
  gettingIn,
  going,
  goingSetting,
  group,
  groupPeople,
  home,
  invitations,
  languageSetting,
  later,
  layout,
  list,
  manage,
  moreDates,
  moveIn,
  myBookings,
  nearYou,
  notices,
  organise,
  overview,
  picture,
  preview,
  privacy,
  profile,
  report,
  reportForm,
  requests,
  series,
  share,
  shown,
  stillComing,
  ticket,
} as const;
