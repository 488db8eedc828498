"""Writers for Tiled's TSX and TMX formats."""
