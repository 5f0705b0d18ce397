import {
  CalendarCheck,
  CirclePlus,
  House,
  Info,
  LayoutDashboard,
  type LucideIcon,
  Mail,
  Shapes,
  Undo2,
  UserRound,
  UsersRound,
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

const PUBLIC_LINKS: readonly Destination[] = [
  { to: paths.home, label: links.home, icon: House },
  { to: paths.allGroups, label: links.allGroups, icon: UsersRound },
  { to: paths.categories, label: links.categories, icon: Shapes },
  { to: paths.about, label: links.about, icon: Info },
  { to: paths.contact, label: links.contact, icon: Mail },
];

/** Dashboard comes last, so that no other link moves when it appears. */
export const SITE_LINKS: readonly Destination[] = [
  ...PUBLIC_LINKS,
  { to: paths.dashboard, label: links.dashboard, icon: LayoutDashboard },
];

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
