import {
  CalendarCheck,
  CirclePlus,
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
import { paths } from '@/lib/paths';
import { layoutWording } from '@/wording/layout';
import type { Viewer } from './viewer';

export interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  /** Current only on its own address, and not on those below it. */
  end?: boolean;
}

const { links } = layoutWording;

export const SITE_LINKS: readonly Destination[] = [
  { to: paths.home, label: links.home, icon: House },
  { to: paths.allGroups, label: links.allGroups, icon: UsersRound },
  { to: paths.categories, label: links.categories, icon: Shapes },
  { to: paths.dashboard, label: links.dashboard, icon: LayoutDashboard },
  { to: paths.about, label: links.about, icon: Info },
  { to: paths.contact, label: links.contact, icon: Mail },
];

const PUBLIC_LINKS = SITE_LINKS.filter(({ to }) => to !== paths.dashboard);

export function siteLinksFor(viewer: Viewer | null | undefined): readonly Destination[] {
  return viewer?.email ? SITE_LINKS : PUBLIC_LINKS;
}

export const DASHBOARD_LINKS: readonly Destination[] = [
  { to: paths.dashboard, label: links.overview, icon: LayoutDashboard, end: true },
  { to: paths.profile, label: links.profile, icon: UserRound },
  { to: paths.createGroup, label: links.createGroup, icon: CirclePlus },
  { to: paths.myBookings, label: links.myBookings, icon: CalendarCheck },
  { to: paths.myGroups, label: links.myGroups, icon: UsersRound },
  { to: paths.home, label: links.exitDashboard, icon: Undo2 },
];
