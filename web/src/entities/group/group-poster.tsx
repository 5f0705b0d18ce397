import { CalendarDays, MapPin, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { Poster } from '@/ui/poster';
import { GroupCover, type Pictured } from './group-cover';

type Shown = 'groupName' | 'startsAt' | 'timeZone' | 'meetingType' | 'location';

interface Props {
  group: Pictured & Pick<Group, Shown>;
}

export function GroupPoster({ group }: Props): ReactNode {
  const { t, format } = useLanguage();
  return (
    <Poster
      thumbnail={<GroupCover group={group} variant="thumbnail" />}
      cover={<GroupCover group={group} variant="banner" eager={false} />}
      name={group.groupName}
      facts={[
        { icon: CalendarDays, text: format.moment(group.startsAt, group.timeZone) },
        group.meetingType === 'online'
          ? { icon: Video, text: t('group.online') }
          : { icon: MapPin, text: group.location },
      ]}
    />
  );
}
