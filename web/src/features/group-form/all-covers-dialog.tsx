import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { CATEGORIES, type Category } from '@domain/groups/categories';
import { categoryName } from '@domain/groups/category-name';
import { useLanguage } from '@/locales/use-language';
import { CoverChoices } from './cover-choices';
import { coversOf } from './draft-cover';

interface Props {
  /** Its covers come first. */
  category: Category | null;
  value: string;
  onChange: (cover: string) => void;
  onClose: () => void;
}

export function AllCoversDialog({ category, onClose, ...choice }: Props): ReactNode {
  const { t } = useLanguage();
  const name = useId();
  const categories = new Set(category ? [category, ...CATEGORIES] : CATEGORIES);
  return (
    <Dialog open onClose={onClose} maxWidth="md" fullWidth>
      <DialogTitle id={name}>{t('picture.covers.all')}</DialogTitle>
      <DialogContent dividers>
        <Stack role="radiogroup" aria-labelledby={name} spacing={2.5}>
          {[...categories].map((one) => (
            <div key={one}>
              <Typography variant="subtitle2" component="h3" sx={{ mb: 1 }}>
                {categoryName(one, t)}
              </Typography>
              <CoverChoices name={name} covers={coversOf(one)} {...choice} />
            </div>
          ))}
        </Stack>
      </DialogContent>
      <DialogActions sx={{ py: 2 }}>
        <Button variant="contained" onClick={onClose}>
          {t('picture.covers.done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
