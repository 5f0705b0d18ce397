import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '@domain/groups/group';
import { Callout } from '@/ui/callout';
import { conditionsWording } from '@/wording/conditions';

const wording = conditionsWording.question;

/** What "Still coming?" will ask of whoever books. It does not touch those who book after it. */
export function QuestionRule({ group }: { group: Group }): ReactNode {
  if (!group.askAt) return null;
  return (
    <Callout icon={Hand} title={wording.rule(group.reconfirmHoursBefore)}>
      {wording.ruleText}
    </Callout>
  );
}
