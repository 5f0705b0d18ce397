import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { findCover } from '@domain/groups/covers';
import type { Group } from '@domain/groups/group';
import { GroupCover } from '@/entities/group/group-cover';
import { usePictureField } from '@/entities/picture/use-picture-field';
import { isWebAddress } from '@/lib/web-address';
import { ACCENT_HUE } from '@/theme/tokens';
import { ARRANGEMENTS } from '@/ui/art/arrangements';
import { backdrop } from '@/ui/art/backdrop';
import { Collage } from '@/ui/art/collage';
import { Photo } from '@/ui/photo';
import type { GroupDraft } from './group-draft';

const INVITATION = ['💌', '🎈', '🎨', '✨', '🎲'];

/** Fills its parent with the cover that the form would save, or with a stand-in until there is one. */
export function DraftCoverArt({ group }: { group: Group | undefined }): ReactNode {
  const [typed, cover] = useWatch<GroupDraft, ['category', 'cover']>({
    name: ['category', 'cover'],
  });
  const imageUrl = usePictureField('imageUrl').shown;
  const category = typed || findCover(cover)?.category;
  const { id = '', seriesId = null } = group ?? {};
  if (category) return <GroupCover group={{ id, seriesId, category, cover, imageUrl }} />;
  return (
    <Box sx={{ position: 'relative', height: '100%', background: backdrop(ACCENT_HUE) }}>
      <Collage emoji={INVITATION} spots={ARRANGEMENTS.orbit} />
      {isWebAddress(imageUrl) && <Photo src={imageUrl} />}
    </Box>
  );
}
