// The parts of the dat's reader that have files of their own.
#pragma once

#include "formats/dat.h"
#include "formats/record_reader.h"

namespace motte {

void read_dat_restrictions(ByteReader& in, Dat& dat, std::size_t count);
void read_dat_terrain_block(ByteReader& in, Dat& dat);
std::size_t skip_dat_random_maps(ByteReader& in);

DatUnit read_dat_unit(ByteReader& in, DatLayout layout);
std::vector<DatTask> read_dat_tasks(ByteReader& in);

DatTech read_dat_tech(ByteReader& in);
DatEffect read_dat_effect(ByteReader& in);
DatTechTree read_dat_tech_tree(ByteReader& in);

}  // namespace motte
