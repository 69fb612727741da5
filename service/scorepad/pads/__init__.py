"""The blank pad: a workbook to keep score in, which adds itself up and which the sheet reader reads back."""
