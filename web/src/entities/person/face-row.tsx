import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { PersonAvatar } from './person-avatar';

const Row = styled('div')(({ theme }) => ({
  display: 'flex',
  minWidth: 0,
  // Each cell is narrower than its face, and narrower still where there is no room.
  '> div': { flex: '0 1 0.8em', minWidth: 0, display: 'flex' },
  '> div:last-of-type': { flex: 'none' },
  '> div > *': { boxShadow: `0 0 0 2px ${theme.vars.palette.background.default}` },
}));

interface Props {
  people: readonly { userName: string; userPhoto: string }[];
  size: number;
}

/** Overlapping faces on one line. Decorative: name the people beside it. */
export function FaceRow({ people, size }: Props): ReactNode {
  return (
    <Row style={{ fontSize: size }}>
      {people.map(({ userName, userPhoto }, index) => (
        <div key={index}>
          <PersonAvatar name={userName} photo={userPhoto} size={size} />
        </div>
      ))}
    </Row>
  );
}
