import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

const AT_FIRST = 3;

/** The last paragraph of a notice about several meetings: a lead, then a line for each. */
export function OtherMeetings({ text }: { text: string }): ReactNode {
  const { t } = useLanguage();
  const [lead, ...dates] = text.split('\n• ');
  const [showAll, setShowAll] = useState(false);
  const more = dates.length - AT_FIRST;
  return (
    <Typography variant="body2" component="div" color="textSecondary">
      {lead}
      <Box component="ul" dir="auto" sx={{ m: 0, pl: 2.5, listStyle: 'disc' }}>
        {(showAll ? dates : dates.slice(0, AT_FIRST)).map((date, index) => (
          <li key={index}>{date}</li>
        ))}
      </Box>
      {more > 0 && (
        // Above the link that covers the notice.
        <Button
          size="small"
          aria-expanded={showAll}
          onClick={() => setShowAll(!showAll)}
          sx={{ zIndex: 2, ml: -1, px: 1 }}
        >
          {showAll ? t('notices.fewerDates') : t('notices.moreDates', { count: more })}
        </Button>
      )}
    </Typography>
  );
}
