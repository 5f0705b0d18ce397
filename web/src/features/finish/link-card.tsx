import type { ReactNode } from 'react';
import { ClubPoster } from '@/entities/club/club-poster';
import { GroupPoster } from '@/entities/group/group-poster';
import { SplitCard } from '@/ui/split-card';
import type { MailLink } from './api/get-link';

function posterOf({ group, club }: MailLink): ReactNode {
  if (!group) return club && <ClubPoster club={{ ...club, id: club._id }} />;
  const { _id: id, startsAt, location = '' } = group;
  return <GroupPoster group={{ ...group, id, location, startsAt: new Date(startsAt) }} />;
}

interface Props {
  link: MailLink;
  title: string;
  intro: string;
  children: ReactNode;
}

/** A page about a mailed link, with its group or club in sight. */
export function LinkCard({ link, title, intro, children }: Props): ReactNode {
  return (
    <SplitCard title={title} intro={<div role="status">{intro}</div>} poster={posterOf(link)}>
      {children}
    </SplitCard>
  );
}
