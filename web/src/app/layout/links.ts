import {
  CalendarCheck,
  CirclePlus,
  Compass,
  Flag,
  House,
  Info,
  LayoutDashboard,
  Mail,
  Shapes,
  Undo2,
  UserRound,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { PlainMessageId } from '@domain/language/messages';
import { paths } from '@/lib/paths';
import type { Viewer } from './viewer';

export interface Destination {
  to: string;
  label: PlainMessageId;
  icon: LucideIcon;
  /** Current only on its own address, and not on those below it. */
  end?: boolean;
}

export const SITE_LINKS: readonly Destination[] = [
  { to: paths.home, label: 'layout.links.home', icon: House },
  { to: paths.discover, label: 'layout.links.discover', icon: Compass },
  { to: paths.allGroups, label: 'layout.links.allGroups', icon: UsersRound },
  { to: paths.categories, label: 'layout.links.categories', icon: Shapes },
  { to: paths.clubs, label: 'layout.links.clubs', icon: Flag },
  { to: paths.dashboard, label: 'layout.links.dashboard', icon: LayoutDashboard },
  { to: paths.about, label: 'layout.links.about', icon: Info },
  { to: paths.contact, label: 'layout.links.contact', icon: Mail },
];

const PUBLIC_LINKS = SITE_LINKS.filter(({ to }) => to !== paths.dashboard);

export function siteLinksFor(viewer: Viewer | null | undefined): readonly Destination[] {
  return viewer?.email ? SITE_LINKS : PUBLIC_LINKS;
}

export const DASHBOARD_LINKS: readonly Destination[] = [
  { to: paths.dashboard, label: 'layout.links.overview', icon: LayoutDashboard, end: true },
  { to: paths.profile, label: 'layout.links.profile', icon: UserRound },
  { to: paths.createGroup, label: 'layout.links.createGroup', icon: CirclePlus },
  { to: paths.myBookings, label: 'layout.links.myBookings', icon: CalendarCheck },
  { to: paths.myGroups, label: 'layout.links.myGroups', icon: UsersRound },
  { to: paths.myClubs, label: 'layout.links.myClubs', icon: Flag },
  { to: paths.home, label: 'layout.links.exitDashboard', icon: Undo2 },
];
