import Box from '@mui/material/Box';
import { Flag, Gauge, Mail, Megaphone, ScrollText, Undo2, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { DashboardLayout } from '@/app/layout/dashboard-layout';
import type { Destination } from '@/app/layout/links';
import { useIsOperator } from '@/entities/person/api/watch-operator';
import { ForOperators } from '@/features/admin/for-operators';
import { JobsSection } from '@/features/admin/jobs-section';
import { LogSection } from '@/features/admin/log-section';
import { MessagesSection } from '@/features/admin/messages-section';
import { OverviewSection } from '@/features/admin/overview-section';
import { PublishingSection } from '@/features/admin/publishing-section';
import { ReportsSection } from '@/features/admin/reports-section';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useSignedInMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { NotFound } from '@/ui/not-found';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

const SECTIONS = [
  { name: 'overview', icon: Gauge, Content: OverviewSection },
  { name: 'reports', icon: Flag, Content: ReportsSection },
  { name: 'publishing', icon: Megaphone, Content: PublishingSection },
  { name: 'messages', icon: Mail, Content: MessagesSection },
  { name: 'jobs', icon: Wrench, Content: JobsSection },
  { name: 'log', icon: ScrollText, Content: LogSection },
] as const;

const SECTION_LINKS = SECTIONS.map(({ name, icon }): Destination => ({
  to: name === 'overview' ? paths.admin : paths.adminSection(name),
  label: `admin.${name}.page`,
  icon,
  end: true,
}));

const EXIT: Destination = { to: paths.home, label: 'admin.exit', icon: Undo2 };

function CurrentSection(): ReactNode {
  const { t } = useLanguage();
  const { section = 'overview' } = useParams();
  const current = SECTIONS.find(({ name }) => name === section);
  if (!current) return <NotFound />;

  const { name, Content } = current;
  return (
    <Box sx={{ maxWidth: name === 'overview' ? undefined : 820 }}>
      <PageTitle page={t(`admin.${name}.page`)} />
      <PageHeading title={t(`admin.${name}.page`)} intro={t(`admin.${name}.intro`)} />
      <Content />
    </Box>
  );
}

/** All of the operator's sections are one route, so that no other page pays for more than one. */
export function Component(): ReactNode {
  const { t } = useLanguage();
  const signOut = useSignOut();
  const member = useSignedInMember();
  const isOperator = useIsOperator();
  return (
    <DashboardLayout
      viewer={member}
      navigation={t('admin.navigation')}
      links={isOperator.data ? [...SECTION_LINKS, EXIT] : [EXIT]}
      onSignOut={() => signOut('menu')}
      headerActions={<Bell uid={member.uid} />}
    >
      <ForOperators isOperator={isOperator}>
        <CurrentSection />
      </ForOperators>
    </DashboardLayout>
  );
}
